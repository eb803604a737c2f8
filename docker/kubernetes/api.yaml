apiVersion: apps/v1
kind: Deployment
metadata:
  name: arena-api
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxUnavailable: 0 }
  selector:
    matchLabels: { app: arena, role: api }
  template:
    metadata:
      labels: { app: arena, role: api }
    spec:
      containers:
        - name: arena
          image: agent-arena
          args: [serve, --role, api]
          resources:
            requests: { cpu: 500m, memory: 384Mi }
            limits: { memory: 768Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: arena
spec:
  selector: { app: arena, role: api }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: arena-api
spec:
  minAvailable: 1
  selector:
    matchLabels: { app: arena, role: api }
